// An esbuild plugin: these modules of Node's load when one of their functions is first called.
// They bring in streams and sockets, which a plain run never uses and would spend 7 ms on.

const LAZY = /^node:(tty|child_process)$/;

export const lazyBuiltins = {
  name: 'lazy-builtins',
  setup(build) {
    build.onResolve({ filter: LAZY }, ({ path, namespace }) =>
      namespace === 'lazy' ? { path, external: true } : { path, namespace: 'lazy' },
    );
    build.onLoad({ filter: LAZY, namespace: 'lazy' }, async ({ path }) => {
      const functions = Object.keys(await import(path)).filter((name) =>
        /^(?!default)[a-z]/.test(name),
      );
      const forward = (name) =>
        `export const ${name} = (...all) => require('${path}').${name}(...all);`;
      return { contents: functions.map(forward).join('\n') };
    });
  },
};
