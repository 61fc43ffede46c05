// A library for Emscripten's linker: what typeface_stb.cpp calls.
/* global mergeInto, LibraryManager, HEAPU8, HEAPF32, lettering */
mergeInto(LibraryManager.library, {
  // Text is measured at 100 pixels an em. A text that was measured keeps its number and its fonts.
  $lettering: { fonts: {}, texts: [0], numbers: {}, context: null },

  realmgen_has_canvas: function () {
    return typeof OffscreenCanvas !== "undefined";
  },

  realmgen_lend_font__deps: ["$lettering"],
  realmgen_lend_font: function (serial, address, length) {
    var known = globalThis.fonts || (globalThis.document && globalThis.document.fonts);
    if (!known) return;
    var face = new FontFace("realmgen" + serial, HEAPU8.slice(address, address + length));
    known.add(face);
    lettering.fonts[serial] = { known: known, face: face };
  },

  realmgen_drop_font__deps: ["$lettering"],
  realmgen_drop_font: function (serial) {
    var lent = lettering.fonts[serial];
    if (lent) lent.known.delete(lent.face);
    delete lettering.fonts[serial];
  },

  realmgen_measure_text__deps: ["$lettering"],
  realmgen_measure_text: function (address, length, measures) {
    var text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(HEAPU8.subarray(address, address + length));
    var families = Object.keys(lettering.fonts).map((serial) => "realmgen" + serial + ",");
    var font = "100px " + families.join("") + "'EB Garamond',serif";
    if (!lettering.context)
      lettering.context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    lettering.context.font = font;
    var size = lettering.context.measureText(text);
    var left = -size.actualBoundingBoxLeft;
    var top = -size.actualBoundingBoxAscent;
    var pixels = [size.width, left, top, size.actualBoundingBoxRight, size.actualBoundingBoxDescent];
    pixels.forEach((value, index) => (HEAPF32[(measures >> 2) + index] = value / 100));
    if (!lettering.numbers[font + text]) lettering.numbers[font + text] = lettering.texts.push([text, font]) - 1;
    return lettering.numbers[font + text];
  },

  realmgen_draw_text__deps: ["$lettering"],
  realmgen_draw_text: function (number, x, y, emX, emY, width, height, coverage) {
    var context = lettering.context;
    Object.assign(context.canvas, { width: width, height: height });
    context.font = lettering.texts[number][1];
    context.setTransform(emX / 100, emY / 100, -emY / 100, emX / 100, x, y);
    context.fillText(lettering.texts[number][0], 0, 0);
    var pixels = context.getImageData(0, 0, width, height).data;
    for (var at = 0; at < width * height; ++at) HEAPU8[coverage + at] = pixels[4 * at + 3];
  },
});
