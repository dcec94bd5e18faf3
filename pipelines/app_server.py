"""Serving the app: on loopback, with everything in Gradio that shares, records or reports switched off."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import gradio as gr
from accelerate.utils import patch_environment

from .app_form import Form
from .counseling_pipeline import CounselingPipeline
from .review_page import ASSETS

LOOPBACK = "127.0.0.1"
MAX_UPLOAD = "100mb"  # past the readers' own limit, whose message says more


@contextmanager
def serve(notes: CounselingPipeline, port: int | None = None, open_browser: bool = False) -> Iterator[gr.Blocks]:
    with (
        TemporaryDirectory(prefix="counselsum-") as uploads,
        patch_environment(gradio_temp_dir=uploads, gradio_analytics_enabled=False),
    ):
        app = Form(notes).app
        # Each is spelt out because an environment variable could otherwise turn it on.
        app.launch(
            server_name=LOOPBACK,
            server_port=port,
            share=False,
            ssr_mode=False,
            mcp_server=False,
            pwa=False,
            run_history=False,
            enable_monitoring=False,
            footer_links=[],
            max_file_size=MAX_UPLOAD,
            # The stock themes fetch their fonts from Google.
            theme=gr.themes.Base(font=["Inter", "system-ui", "sans-serif"], font_mono=["monospace"]),
            css_paths=ASSETS / "app.css",
            inbrowser=open_browser,
            prevent_thread_lock=True,
            quiet=True,
        )
        try:
            yield app
        finally:
            app.close(verbose=False)
