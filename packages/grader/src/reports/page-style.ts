/** report.css. */

export const REPORT_STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --ink: #1c2330; --faint: #626c7d; --line: #dfe3ea; --link: #1f55c4;
  --pass: #17663a; --pass-wash: #e0f3e6; --fail: #b0211c; --fail-wash: #fde0de;
  --partial: #855100; --partial-wash: #fdecc8; --review: #41449e; --review-wash: #e6e7fb;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14171d; --card: #1d2129; --ink: #e3e7ee; --faint: #98a2b3; --line: #333a47; --link: #8db2ff;
    --pass: #86dba5; --pass-wash: #193526; --fail: #ffa39d; --fail-wash: #4a1f1d;
    --partial: #f3c56b; --partial-wash: #42320f; --review: #b9bcff; --review-wash: #2a2c55;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { scroll-padding-top: 4.5rem; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; }
a { color: var(--link); text-decoration: none; }
a:hover { text-decoration: underline; }
small, .note, .play, figcaption, summary, .legend { color: var(--faint); font-size: 13px; font-weight: 400; }
pre, code, .scroll td { font: 12.5px/1.45 ui-monospace, Menlo, Consolas, monospace; tab-size: 4; }
input, button { font: inherit; color: inherit; }
input:not([type=checkbox]), #download {
  padding: .3rem .6rem; border: 1px solid var(--line); border-radius: 6px; background: var(--card);
}
input:invalid { border-color: var(--fail); }
button, summary { cursor: pointer; }

header {
  position: sticky; top: 0; z-index: 2; display: flex; flex-wrap: wrap; gap: .2rem 1.5rem; align-items: center;
  min-height: 3.4rem; padding: .4rem 1.5rem; background: var(--card); border-bottom: 1px solid var(--line);
}
h1 { margin: 0; font-size: 1.2rem; overflow-wrap: anywhere; }
h2 { margin: 0; font-size: 1rem; }
nav { display: flex; gap: 1.2rem; margin-left: auto; }
.total { margin: 0; }
.total b { font-size: 1.2rem; }

.pass { color: var(--pass); background: var(--pass-wash); }
.fail { color: var(--fail); background: var(--fail-wash); font-weight: 700; }
.partial { color: var(--partial); background: var(--partial-wash); }
.review { color: var(--review); background: var(--review-wash); }
.settled { font-style: italic; text-decoration: underline; }
.tag, .legend span { padding: .1rem .55rem; border-radius: 1rem; font-size: 12.5px; font-weight: 600; white-space: nowrap; }
.warnings {
  max-height: 11rem; overflow: auto; margin: 1rem 0; padding: .6rem 1rem .6rem 2rem; border-radius: 8px;
  color: var(--partial); background: var(--partial-wash); overflow-wrap: anywhere;
}
.tools { display: flex; flex-wrap: wrap; gap: 1rem; align-items: center; margin: .8rem 0; }
#download { margin-left: auto; }
#unsaved { margin-left: auto; color: var(--partial); font-weight: 600; }
#unsaved:not([hidden]) + #download { margin-left: 0; }

.wide { padding: 1rem 1.5rem 3rem; }
.wide h2 { margin-top: 1.5rem; }
.absent { columns: 18rem; }
.figures { display: flex; flex-wrap: wrap; gap: .8rem; margin: 0; padding: 0; list-style: none; color: var(--faint); }
.figures li { min-width: 10rem; padding: .6rem 1rem; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
.figures b { display: block; color: var(--ink); font-size: 1.5rem; }
table { border-collapse: collapse; }
#class { width: 100%; background: var(--card); font-variant-numeric: tabular-nums; }
#class th, #class td { padding: .25rem .6rem; border: 1px solid var(--line); text-align: center; white-space: nowrap; }
#class th:first-child { max-width: 24rem; overflow: hidden; text-align: left; text-overflow: ellipsis; font-weight: 500; }
#class thead th { position: sticky; top: 3.4rem; background: var(--card); vertical-align: bottom; }
#class thead button { padding: 0; border: 0; background: none; font-weight: 600; }
#class th.item { padding: .4rem 0 .2rem; }
#class th.item span { display: block; margin: 0 auto .2rem; writing-mode: vertical-rl; rotate: 180deg; font-size: 13px; font-weight: 500; }
#class th[aria-sort] { color: var(--link); box-shadow: inset 0 -3px var(--link); }
#class th[aria-sort=descending] { box-shadow: inset 0 3px var(--link); }
#class td[data-item] { padding: 0; }
#class td a { display: block; min-width: 2.1rem; padding: .25rem .2rem; color: inherit; }
#class a.draft { outline: 2px dashed var(--partial); outline-offset: -3px; }
#class tbody tr:hover th { background: var(--page); }
#class tfoot td { padding: .25rem 0; color: var(--faint); font-size: 11px; }

.sheet { display: flex; gap: 1.5rem; max-width: 84rem; margin: auto; padding: 1rem 1.5rem 3rem; }
.sheet main { flex: 1; min-width: 0; }
aside ol { position: sticky; top: 4.4rem; max-height: calc(100vh - 5rem); overflow: auto; margin: 0; padding: 0; list-style: none; font-size: 13.5px; }
aside a { display: flex; gap: .5rem; padding: 2px 0; color: inherit; white-space: nowrap; }
.chip { min-width: 2.1rem; border-radius: 4px; text-align: center; }
.play { margin: 0; overflow-wrap: anywhere; }
.play code, .command { user-select: all; }
section, .listing { margin-bottom: .7rem; padding: .8rem 1rem; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
section[id] { display: flex; flex-wrap: wrap; gap: .5rem 1.2rem; border-left: 4px solid var(--pass); }
section.is-fail { border-left-color: var(--fail); }
section.is-partial { border-left-color: var(--partial); }
section.is-review { border-left-color: var(--review); }
section h2 .tag { margin-left: .5rem; }
section p { margin: .4rem 0; overflow-wrap: anywhere; }
.words { flex: 1 1 22rem; min-width: 0; }
.decision { display: flex; gap: .5rem; }
.decision [name=score] { width: 5.5rem; }
.decision [name=comment] { flex: 1; min-width: 0; }
.pictures { display: flex; flex-wrap: wrap; gap: .7rem; }
.pictures:empty { display: none; }
figure { width: 192px; margin: 0; }
img { display: block; width: 100%; image-rendering: pixelated; background: #000; }
details { margin-top: .3rem; }
summary { overflow-wrap: anywhere; }
pre, .command, .scroll { display: block; max-height: 20rem; overflow: auto; margin: .3rem 0; padding: .5rem .7rem; border-radius: 6px; background: var(--page); }
.command { max-height: 6rem; }
.scroll th, .scroll td { padding: .2rem 1.2rem .2rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; white-space: pre; }
.scroll th { font-size: 13px; }
.finding { margin-top: .8rem; }
.finding p { white-space: pre-line; }
mark, .marked { color: inherit; background: var(--partial-wash); }
.listing { margin: 0 0 .3rem; padding: .4rem 1rem; }
.listing pre { max-height: none; counter-reset: line; }
.listing span::before { counter-increment: line; content: counter(line); display: inline-block; width: 3.5em; color: var(--faint); }
@media (max-width: 50rem) { aside { display: none; } header, #class thead th { position: static; } }
`;
