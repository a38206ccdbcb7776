/** The names in a Canvas bulk download: `<name>[_LATE]_<user id>_<attachment id>_<file name>`. */

export interface CanvasName {
  /** The student's sortable name, squeezed together. Empty under anonymous grading. */
  readonly student: string;
  readonly late: boolean;
  readonly userId: string;
  /** Later uploads have higher numbers. */
  readonly attachment: number;
  readonly fileName: string;
}

const NAME = /^(?:([^/]*?)_)??(late_)?(\d+)_(?:(\d+)_([^/]+)|((?:text|link)\.html))$/i;
const RESUBMISSION = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.\w+$)/i;

export function parseCanvasName(name: string): CanvasName | undefined {
  const match = NAME.exec(name);
  if (!match) return undefined;
  const [, student = '', late, userId, attachment = '0', fileName, entry] = match;
  return {
    student,
    late: !!late,
    userId,
    attachment: Number(attachment),
    fileName: fileName ?? entry,
  };
}

/** Canvas turns a second `proj.zip` into `proj-1.zip`. */
export function withoutResubmissionSuffix(fileName: string): string {
  return fileName.replace(RESUBMISSION, '');
}
