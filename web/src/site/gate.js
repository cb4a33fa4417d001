// Inlined in the page, in syntax that any browser reads. It shows the sentence for browsers that
// lack something: docs/site.md names the first versions that have it all.
(function () {
  // A function that uses a SIMD instruction inside a try block.
  var wasm = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 13, 1, 11, 0, 6, 64, 65, 0, 253,
    15, 26, 25, 11, 11,
  ];
  var supported =
    'WebAssembly' in window &&
    WebAssembly.validate(new Uint8Array(wasm)) &&
    'DecompressionStream' in window &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)');
  document.getElementById('too-old').hidden = supported;
  document.getElementById('starting').hidden = !supported;
})();
