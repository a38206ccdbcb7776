/** Works out which submissions lie at the paths that were named, without unpacking them. */
import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { causeOf, HostError, isZipName } from '@millipedes/host';
import { byCodePoint, decodeText, isAssemblyName } from '@millipedes/project';
import { type CanvasName, parseCanvasName, withoutResubmissionSuffix } from './canvas-names.ts';
import { listFolder, listZip, readStored, type StoredFile } from './stored-file.ts';

export interface Entry {
  /** Unique, whatever the case, and safe as a file name. */
  readonly id: string;
  readonly files: readonly StoredFile[];
  readonly canvas?: Pick<CanvasName, 'userId' | 'late'>;
}

type Upload = CanvasName & { readonly file: StoredFile };

const MAX_ID_LENGTH = 60;
/** A project may keep its code in this many folders, such as `src` and `kit`. */
const MAX_FOLDERS_OF_A_PROJECT = 3;
const ARCHIVE = /\.(zip|rar|7z|tar|tgz|gz)$/i;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** `output` is left out, in case it lies among the submissions. */
export function findSubmissions(paths: readonly string[], output?: string): Entry[] {
  const uploads = paths.filter((path) => parseCanvasName(basename(path)) && !isFolder(path));
  const entries = [
    ...canvasEntries(uploads.map(fileAt)),
    ...paths.filter((path) => !uploads.includes(path)).flatMap((path) => entriesAt(path, output)),
  ];
  return withUniqueIds(entries);
}

/** Takes each path for one student's, whatever it holds. */
export function oneSubmissionEach(paths: readonly string[], output?: string): Entry[] {
  return withUniqueIds(
    paths.map((path) => (isFolder(path) ? wholeFolder(path, output) : alone(fileAt(path)))),
  );
}

function wholeFolder(path: string, output: string | undefined): Entry {
  const isInput = (inner: string): boolean =>
    output === undefined || resolve(inner) !== resolve(output);
  return { id: basename(resolve(path)), files: listFolder(path, isInput) };
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw new HostError(`cannot read ${path}: ${causeOf(error)}`);
  }
}

const fileAt = (path: string): StoredFile => ({ name: basename(path), path });
const stemOf = (name: string): string => name.replace(/(?<=.)(\.tar)?\.\w+$/, '');
const alone = (file: StoredFile): Entry => ({ id: stemOf(file.name), files: [file] });

function entriesAt(path: string, output: string | undefined): Entry[] {
  if (isFolder(path)) {
    const whole = wholeFolder(path, output);
    return classIn(whole.files, true) ?? (whole.files.length > 0 ? [whole] : []);
  }
  const files = isZipName(path) ? listZip(path) : [];
  return ('refused' in files ? undefined : classIn(files, false)) ?? [alone(fileAt(path))];
}

/** Undefined if the files are one student's. A folder, unlike a ZIP, may hold a class of one. */
function classIn(files: readonly StoredFile[], isLoose: boolean): Entry[] | undefined {
  const top = files.filter(({ name }) => !name.includes('/'));
  const uploads = top.filter(({ name }) => parseCanvasName(name));
  const archives = top.filter(({ name }) => ARCHIVE.test(name) && !parseCanvasName(name));
  const programs = top.filter(({ name }) => isAssemblyName(name));
  const folders = foldersOf(files);
  if (2 * uploads.length > top.length) return [...canvasEntries(uploads), ...archives.map(alone)];

  if (programs.length > 0 && archives.length < 2) {
    const isClassOfFiles =
      isLoose &&
      programs.length > 1 &&
      programs.length === files.length &&
      programs.every(definesMain);
    return isClassOfFiles ? programs.map(alone) : undefined;
  }
  const members = [...archives.map(alone), ...folders];
  if (members.length === 1 && folders.length === 1) {
    return classIn(folders[0].files, false) ?? (isLoose && top.length === 0 ? members : undefined);
  }
  if (members.length < (isLoose ? 1 : 2)) return undefined;
  return archives.length === 0 && isOneProject(folders) ? undefined : members;
}

function foldersOf(files: readonly StoredFile[]): Entry[] {
  const folders = new Map<string, StoredFile[]>();
  for (const file of files) {
    const [folder, ...rest] = file.name.split('/');
    if (rest.length === 0) continue;
    if (!folders.has(folder)) folders.set(folder, []);
    folders.get(folder)?.push({ ...file, name: rest.join('/') });
  }
  return [...folders].map(([id, inside]) => ({ id, files: inside }));
}

function isOneProject(folders: readonly Entry[]): boolean {
  const holdsArchive = folders.some(({ files }) => files.some(({ name }) => ARCHIVE.test(name)));
  if (folders.length > MAX_FOLDERS_OF_A_PROJECT || holdsArchive) return false;
  const withCode = folders.filter(({ files }) => files.some(({ name }) => isAssemblyName(name)));
  return (
    withCode.length < 2 || withCode.filter(({ files }) => files.some(definesMain)).length === 1
  );
}

function definesMain(file: StoredFile): boolean {
  const bytes = isAssemblyName(file.name) ? readStored(file) : undefined;
  return bytes instanceof Uint8Array && /^[ \t]*main[ \t]*:/m.test(decodeText(bytes));
}

function canvasEntries(files: readonly StoredFile[]): Entry[] {
  const byUser = new Map<string, Upload[]>();
  for (const file of files) {
    const upload = parseCanvasName(file.name);
    if (upload)
      byUser.set(upload.userId, [...(byUser.get(upload.userId) ?? []), { ...upload, file }]);
  }
  return [...byUser].map(([userId, uploads]) => {
    const inOrder = uploads.toSorted((one, other) => one.attachment - other.attachment);
    const kept = inOrder.filter(
      (upload, index) => !inOrder.slice(index + 1).some((later) => replaces(later, upload)),
    );
    return {
      id: kept[0].student || userId,
      files: kept.map(({ file, fileName }) => ({ ...file, name: fileName })),
      canvas: { userId, late: kept.some(({ late }) => late) },
    };
  });
}

/** `lab-1.asm` takes the place of `lab.asm`, but `part-2.asm` not that of `part-1.asm`. */
function replaces(later: Upload, earlier: Upload): boolean {
  const plain = withoutResubmissionSuffix(later.fileName);
  if (earlier.fileName === plain || earlier.fileName === later.fileName) return true;
  const isWhole = isZipName(plain) || (definesMain(later.file) && definesMain(earlier.file));
  return withoutResubmissionSuffix(earlier.fileName) === plain && isWhole;
}

/** Namesakes are told apart by their Canvas numbers, which do not change when others hand in. */
function withUniqueIds(entries: readonly Entry[]): Entry[] {
  const safe = entries.map((entry) => ({ ...entry, id: safeId(entry.id) }));
  const counts = new Map<string, number>();
  for (const { id } of safe) counts.set(id.toLowerCase(), (counts.get(id.toLowerCase()) ?? 0) + 1);
  const taken = new Set<string>();
  const unique = safe.map((entry) => {
    const isShared = counts.get(entry.id.toLowerCase()) !== 1;
    const base = isShared && entry.canvas ? safeId(`${entry.id}_${entry.canvas.userId}`) : entry.id;
    let id = base;
    for (let copy = 2; taken.has(id.toLowerCase()); copy++) id = `${base}-${copy}`;
    taken.add(id.toLowerCase());
    return { ...entry, id };
  });
  return unique.sort((one, other) => byCodePoint(one.id, other.id));
}

function safeId(name: string): string {
  const plain = name
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}_.-]+/gu, '_')
    .replace(/^[.-]|\.$/g, '_');
  return [...plain].slice(0, MAX_ID_LENGTH).join('').replace(RESERVED_ON_WINDOWS, '$1_') || '_';
}
