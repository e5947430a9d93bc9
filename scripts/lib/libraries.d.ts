declare module "subset-font" {
  export default function subsetFont(font: Uint8Array, letters: string, options: object): Promise<Uint8Array>;
}

declare module "doiuse/lib/DoIUse.js" {
  export default class DoIUse {
    constructor(options: object);
    postcss(styles: unknown, result: { warn(): void }): void;
  }
}
