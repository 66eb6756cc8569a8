/** Chooses the stages to hide until the student has predicted them. */
export function PredictDialog(_: { close: () => void }) {
  return null;
}
