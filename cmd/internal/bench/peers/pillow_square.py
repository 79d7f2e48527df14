"""Draws the Siamese square with Pillow: ORDER CELL FONT SIZE OUTPUT."""
import sys

from PIL import Image, ImageDraw, ImageFont

MARGIN = 12

n, cell = int(sys.argv[1]), int(sys.argv[2])
font = ImageFont.truetype(sys.argv[3], round(float(sys.argv[4])))
end = MARGIN + n * cell
image = Image.new("RGB", (end + MARGIN, end + MARGIN), "white")
draw = ImageDraw.Draw(image)
for at in range(MARGIN, end + 1, cell):
    draw.line((at, MARGIN, at, end), "#999999")
    draw.line((MARGIN, at, end, at), "#999999")
for row in range(n):
    for col in range(n):
        number = n * ((row + col + 1 + n // 2) % n) + (row + 2 * col + 1) % n + 1
        centre = (MARGIN + col * cell + cell // 2, MARGIN + row * cell + cell // 2)
        draw.text(centre, str(number), "#1a1a1a", font, anchor="mm")
image.save(sys.argv[5])
