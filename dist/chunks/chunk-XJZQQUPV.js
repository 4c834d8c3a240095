import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  stripEscapeSequences,
  truncateWithEllipsis
} from "./chunk-5SWPIDPY.js";
import {
  InputError
} from "./chunk-6BLC6SRI.js";
import {
  __commonJS,
  __toESM
} from "./chunk-GZDX4AY7.js";

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance2 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance2;
    var closest2 = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance2(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest2;
  }
});

// src/util/source-text.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
import { isUtf8 } from "node:buffer";
var LONG_RUN_OF_MARKS = new RegExp("\\p{M}{30}(?=\\p{M})", "gu");
function decodeText(bytes, file, maxBytes) {
  if (bytes.length > maxBytes) {
    throw new InputError(`${file}:1:1: it is larger than the limit of ${maxBytes / 1024} KiB. Split it or shorten it.`);
  }
  const text = new TextDecoder().decode(bytes);
  const invalidIndex = text.search(isUtf8(bytes) ? /\0/ : /[\0\uFFFD]/);
  if (invalidIndex === -1) return normalizeText(stripEscapeSequences(text));
  const line = text.slice(0, invalidIndex).split(/\r\n?|\n/).length;
  throw new InputError(`${file}:${line}:1: this is not UTF-8 text. Save the file as UTF-8.`);
}
function normalizeText(text) {
  return text.replace(/\r\n?/g, "\n").replace(/[\u00A0\u2000-\u200A\u202F]/g, " ").replace(/[\u200B\uFEFF]/g, "").replace(LONG_RUN_OF_MARKS, "$&\u034F").normalize("NFC");
}
function normalizeFullWidth(text) {
  return text.replace(/[\uFF01-\uFF5E]+/g, (fullWidth) => fullWidth.normalize("NFKC"));
}
function truncateValue(text) {
  return truncateWithEllipsis(text, 100);
}
function suggestAlternative(word, allowed) {
  const input = truncateValue(word).toLowerCase();
  const closestMatch = allowed.length > 0 ? (0, import_fastest_levenshtein.closest)(input, allowed) : "";
  const isClose = closestMatch !== "" && (0, import_fastest_levenshtein.distance)(input, closestMatch) <= Math.min(Math.max(2, closestMatch.length / 3), input.length - 1);
  return isClose ? `Did you mean "${closestMatch}"?` : `Use one of: ${allowed.join(", ")}.`;
}

export {
  decodeText,
  normalizeText,
  normalizeFullWidth,
  truncateValue,
  suggestAlternative
};
