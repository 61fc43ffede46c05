/** The WebAssembly module, gzipped to `length` bytes and in base 85. The build writes it. */
declare const binary: { digits: string; length: number; text: string };
export default binary;
