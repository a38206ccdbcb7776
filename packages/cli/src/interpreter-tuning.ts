/** A setting of V8's for commands that spend their time in the interpreter. */

/**
 * Once V8 has swapped optimised code into the interpreter's running loop, it may keep to that code,
 * which is half as fast as what it makes for a fresh call. The interpreter is called afresh often.
 */
export async function tuneForInterpreter(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--no-use-osr');
}
