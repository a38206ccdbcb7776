/** A mistake in what the person who grades has handed in. Its message is complete. */
export class GradingError extends Error {}
