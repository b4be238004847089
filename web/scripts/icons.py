"""Renders the home-screen icons from public/icon.svg. Needs Chromium on PATH, and Pillow."""

import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

PUBLIC = Path(__file__).resolve().parents[1] / "public"

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((PUBLIC / "icon.svg").as_uri())
        image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        image.quantize(16, Image.Quantize.FASTOCTREE).save(
            PUBLIC / f"icon-{size}.png", optimize=True
        )
