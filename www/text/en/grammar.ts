export const number = (value: number) => value.toLocaleString("en");

export const count = (value: number, one: string, many = `${one}s`) =>
  `${number(value)} ${value === 1 ? one : many}`;
