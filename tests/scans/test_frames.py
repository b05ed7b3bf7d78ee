import io

import numpy as np
import pypdf
import pytest
from PIL import Image
from pypdf.annotations import FreeText, Text
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, RectangleObject, TextStringObject

from tests.scans import damage
from tests.scans.exam import Sitter, printed
from tests.scans.reading import only_page, responses, settled

POINTS = 72 / 25.4  # to a millimetre


def saved(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def mirrored_by_exif(picture):
    exif = Image.Exif()
    exif[0x0112] = 2
    return saved(Image.fromarray(damage.mirrored(picture)), "JPEG", exif=exif)


@pytest.mark.parametrize(
    "save", [lambda picture: saved(Image.fromarray(picture), "WEBP", method=0), mirrored_by_exif]
)
def test_a_picture_is_read_however_it_was_saved(save):
    ann = Sitter("Ann").answers()
    page = only_page(save(ann.page.scanned()), ann.sheet)
    assert responses(ann.sheet, page) == {label: part.answer for label, part in ann.parts.items()} | {
        "4": None
    }


def test_black_and_white_is_known_inside_a_pdf():
    ann = Sitter("Ann").answers({"4": ""})
    pdf = saved(Image.fromarray(damage.fed(ann.page.paper(), np.random.default_rng(1)) > 150), "PDF")
    assert settled(ann.sheet, only_page(pdf, ann.sheet))["4"].doubt == "washed"


def form_field(text, rect):
    names = {"/Type": "/Annot", "/Subtype": "/Widget", "/FT": "/Tx"}
    texts = {"/T": f"box {rect}", "/V": text, "/DA": "/Helv 12 Tf 0 g"}
    entries = {name: NameObject(value) for name, value in names.items()}
    entries |= {name: TextStringObject(value) for name, value in texts.items()}
    entries["/Rect"] = RectangleObject(rect)
    return DictionaryObject({NameObject(name): value for name, value in entries.items()})


def typed_onto(ann, kind, boxes):
    """The responses, with a text typed into each of these boxes and saved with no picture of itself."""
    writer = pypdf.PdfWriter()
    writer.add_page(pypdf.PdfReader(next(printed().glob("handout/Ann*.pdf"))).pages[-2])
    added = ArrayObject()
    for (x, y, width, height), text in boxes.items():
        rect = tuple(POINTS * length for length in (x + 0.5, 297 - y - height, x + width, 297 - y))
        added.append(writer.add_annotation(0, kind(text=text, rect=rect)).indirect_reference)
    if kind is form_field:
        writer.root_object[NameObject("/AcroForm")] = DictionaryObject({NameObject("/Fields"): added})
    file = io.BytesIO()
    writer.write(file)
    return responses(ann.sheet, only_page(file.getvalue(), ann.sheet))


@pytest.mark.parametrize("kind", [form_field, FreeText, Text])
def test_answers_typed_onto_the_pdf_are_read(kind):
    ann = Sitter("Ann")
    typed = {label: ann.parts[label].answer for label in ("1a", "1c", "2a")}
    boxes = {ann.box(label): text for label, text in (typed | {"4": "It fits the noise."}).items()}
    boxes[ann.box("3", option=2)] = "X"
    assert typed_onto(ann, kind, boxes) == typed | {"1b": "", "2b": "", "3": "2", "4": None}


@pytest.mark.parametrize("kind", [form_field, FreeText])
def test_typed_letters_are_neither_digits_nor_blanks_and_a_true_minus_is_kept(kind):
    ann = Sitter("Ann")
    typed = {"1a": "з", "1b": "нет", "1c": "0,5 ч", "2a": "λ", "2b": "−0,5", "4": "Шум"}
    boxes = {ann.box(label): text for label, text in typed.items()} | {ann.box("3", option=2): "✓"}
    found = typed_onto(ann, kind, boxes)
    assert found.pop("3") in ("2", None)
    assert found == dict.fromkeys(typed) | {"2b": "-0.5"}
