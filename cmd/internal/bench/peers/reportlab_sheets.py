"""Sets saved 4x4 puzzles six to a page with ReportLab: PUZZLES FONT OUTPUT."""
import json
import sys

from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

CELL = 44
TOP = A4[1]

rl_config.useA85 = False
with open(sys.argv[1], encoding="utf-8") as file:
    puzzles = json.load(file)["puzzles"]
pdfmetrics.registerFont(TTFont("Text", sys.argv[2]))
canvas = Canvas(sys.argv[3], pagesize=A4, initialFontName="Text")
for first in range(0, len(puzzles), 6):
    canvas.setFont("Text", 20)
    canvas.drawString(50, TOP - 55, "Magic squares")
    canvas.setFont("Text", 11)
    canvas.drawString(50, TOP - 82, "Name ______________________   Class __________   Date __________")
    canvas.drawString(50, TOP - 106, "Fill in the gaps so that every row, column and diagonal has the same total.")
    for i, puzzle in enumerate(puzzles[first:first + 6]):
        x, y = 80 + 260 * (i % 2), TOP - 145 - 225 * (i // 2)
        canvas.setFont("Text", 11)
        canvas.drawString(x, y + 8, f"{first + i + 1}.  Total {puzzle['rules']['sum']}")
        canvas.setFont("Text", 7)
        canvas.drawString(x, y - 4 * CELL - 12, puzzle["id"])
        canvas.grid([x + k * CELL for k in range(5)], [y - k * CELL for k in range(5)])
        canvas.setFont("Text", 22)
        for row, numbers in enumerate(puzzle["cells"]):
            for col, number in enumerate(numbers):
                if number is not None:
                    canvas.drawCentredString(x + (col + 0.5) * CELL, y - (row + 0.5) * CELL - 8, str(number))
    canvas.showPage()
canvas.save()
