// What a paste into a cell means: that cell, a row or a column from it, or a whole square, which the program reads.

const mixedNumber = /^[-−]?\d+ \d+\/\d+$/;
const inThousands = /^[-−]?\d{1,3}([ ,\u00a0\u202f]\d{3})+(\.\d+)?$/;
const decimalComma = /^[-−]?\d+,\d+$/;

/** @param {string} text */
const isPlain = (text) => !/[\s,;|、，；&<[]/.test(text) || mixedNumber.test(text);

/** @param {string} text */
const isOneCell = (text) => isPlain(text) || inThousands.test(text) || decimalComma.test(text);

/**
 * piecesOf returns the cells of a text that is one line of a square, or part of one.
 * @param {string} pastedText
 * @param {number} order of the board
 */
function piecesOf(pastedText, order) {
  const raw = pastedText.replace(/\r?\n$/, "").replace(/(\S) +([-−+]) +(?=\S)/g, "$1$2"); // as in 2x + 1
  const text = raw.trim();
  // A spreadsheet's cells may be empty, and may hold what would part others.
  const exact = ["\n", "\t"].find((separator) => raw.includes(separator));
  if (exact) {
    const pieces = raw.split(exact).map((piece) => piece.replace(/^ +|[ \r]+$/g, ""));
    const isSquare = exact === "\n" && pieces.every((piece) => piece.split(/[ ,]/).length === pieces.length);
    return pieces.every(isOneCell) && !isSquare ? pieces : undefined;
  }
  const pieces = text.split([/ *[;|、，；&] */, /, +/, / +/].find((separator) => separator.test(text)) ?? ",");
  // 100 200 300 is a row of three, and 1 000 000 is not.
  const fillsRow = pieces.length === order && !pieces.some((piece) => /^0\d/.test(piece));
  if (isOneCell(text) && !fillsRow) return [text];
  return pieces.every((piece) => isPlain(piece) || decimalComma.test(piece)) ? pieces : undefined;
}

/**
 * pasted returns the board's cells after a paste into one of them; "cell" if it is for that one alone;
 * or "square". A line that is too long gives an empty board another size, and is "long" for any other.
 * @param {string} text
 * @param {string[]} cells
 * @param {number} at
 * @returns {string[] | "cell" | "square" | "long"}
 */
export function pasted(text, cells, at) {
  const present = Math.sqrt(cells.length);
  const pieces = piecesOf(text, present);
  if (!pieces) return "square";
  const count = pieces.length;
  if (count === 1) return "cell";
  const couldBeSquare = count > 4 && Number.isInteger(Math.sqrt(count));
  if (count > present && (couldBeSquare || count > 20)) return "square";
  if (count > present && cells.some(Boolean)) return "long";

  const order = Math.max(present, count);
  const next = order === present ? [...cells] : Array(order * order).fill("");
  const [row, column] = [Math.floor(at / present), at % present];
  const down = /\n./s.test(text);
  const first = down ? Math.min(row, order - count) * order + column : row * order + Math.min(column, order - count);
  for (const [i, piece] of pieces.entries()) next[first + i * (down ? order : 1)] = piece === "_" ? "" : piece;
  return next;
}
