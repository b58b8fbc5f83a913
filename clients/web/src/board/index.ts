export const Board = (): null => null;
