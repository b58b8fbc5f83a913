/** Swedish writes dates year first, which reads the same in all our languages. */
export const timeOf = (time: number): string => new Date(time).toLocaleString("sv").slice(0, -3);
