"""The app's form: take a transcript, confirm who is who, pick a format, and show the review page."""

import html
from pathlib import Path
from typing import Any

import gradio as gr

from .app_upload import Speaker, Upload
from .counseling_pipeline import CounselingPipeline
from .messages import failure
from .note_formats import FORMATS, SUMMARY
from .review_page import review_page

PASTED = "transcript.txt"
ROLES = ["Client", "Partner", "Mother", "Father", "Child", "Sibling"]
# Browsers' spell checking and translation can send text to a server.
KEEP_TEXT_LOCAL = "() => { Object.assign(document.documentElement, { spellcheck: false, translate: false }); }"

Updates = dict[Any, Any]  # new values, by component


class Form:
    """Failures are shown on the form and never raised: Gradio would print them, and they may quote the text."""

    def __init__(self, notes: CounselingPipeline) -> None:
        self.notes = notes
        with gr.Blocks(title="counselsum", analytics_enabled=False, fill_width=True) as self.app:
            self.upload = gr.State()
            with gr.Column(elem_id="form") as self.steps:
                gr.Markdown("# Draft a session note\nThe transcript stays on this computer, and no copy is kept.")
                self.problem = gr.HTML(elem_id="problem")
                with gr.Column() as self.first_step:
                    self.file = gr.File(label="Transcript file", height=170)
                    self.pasted = gr.Textbox(label="Or paste it", lines=5, placeholder="Therapist: …\nClient: …")
                    go_on = gr.Button("Continue", variant="primary")
                gr.render(self.upload, triggers=[self.upload.change], show_progress="hidden")(self._second_step)
            self.page = gr.HTML(elem_id="page", apply_default_css=False)
            gr.Button("Start again", size="sm", elem_id="again").click(None, js="() => location.reload()")

            outputs = [self.upload, self.first_step, self.file, self.pasted, self.problem]
            self.file.upload(self._take_file, self.file, outputs, show_progress_on=self.file)
            go_on.click(self._take_text, self.pasted, outputs, show_progress_on=self.pasted)
            self.app.load(None, js=KEEP_TEXT_LOCAL)

    def _take_file(self, location: str) -> Updates:
        path = Path(location)
        try:
            content = path.read_bytes()
        finally:
            path.unlink()
        return self._take(path.name, content) | {self.file: None}

    def _take_text(self, text: str) -> Updates:
        return self._take(PASTED, text.encode(errors="replace"))

    def _take(self, name: str, content: bytes) -> Updates:
        try:
            upload = Upload(name, content)
        except Exception as error:
            return self._explain(failure(name, error))
        taken = {self.upload: upload, self.first_step: gr.Column(visible=False), self.pasted: ""}
        return taken | self._explain(upload.doubt)

    def _second_step(self, upload: Upload) -> None:
        speakers = upload.speakers.items()
        choices = [(f"{label}: “{speaker.sample}”", label) for label, speaker in speakers]
        guess = next((label for label, speaker in speakers if speaker.is_therapist), None)
        therapist = gr.Radio(choices, value=guess, label="Who is the therapist?", interactive=True, elem_id="who")
        menus = {label: _role_menu(label, speaker, label != guess) for label, speaker in speakers if len(speakers) > 2}
        names = [(name.capitalize() if name == SUMMARY else name.upper(), name) for name in FORMATS]
        note_format = gr.Radio(names, value=self.notes.model.config.default_format, label="Format", interactive=True)

        def hide_own_role(chosen: str) -> Updates:
            return {menu: gr.Dropdown(visible=label != chosen) for label, menu in menus.items()}

        def write(form: Updates, progress: gr.Progress = gr.Progress()) -> Updates:  # noqa: B008  # Gradio's idiom
            roles = {label: form[menu] for label, menu in menus.items() if label != form[therapist]}
            return self._write(upload, form[therapist], roles, form[note_format], progress)

        if menus:
            therapist.change(hide_own_role, therapist, list(menus.values()), show_progress="hidden")
        gr.Button("Write the note", variant="primary").click(
            write,
            {therapist, note_format, *menus.values()},
            [self.steps, self.page, self.problem],
            show_progress_on=note_format,
            concurrency_id="model",
        )

    def _write(
        self, upload: Upload, therapist: str | None, roles: dict[str, str], note_format: str, progress: gr.Progress
    ) -> Updates:
        if not therapist or not all(roles.values()):
            return self._explain("Choose a role for each speaker." if therapist else "Choose the therapist.")
        try:
            turns = upload.read(therapist=therapist, roles=roles or None)
            [record] = self.notes(turns, format=note_format, progress=lambda *step: progress(step, "Writing"))
        except Exception as error:
            return self._explain(failure(upload.name, error))
        source = html.escape(review_page(record, Path(upload.name).stem))
        frame = f'<iframe title="Review" allow="clipboard-write" srcdoc="{source}"></iframe>'
        return {self.steps: gr.Column(visible=False), self.page: frame}

    def _explain(self, message: str) -> Updates:
        return {self.problem: f'<p role="alert">{html.escape(message)}</p>' if message else ""}


def _role_menu(label: str, speaker: Speaker, visible: bool) -> gr.Dropdown:
    role = speaker.role if visible else None
    return gr.Dropdown(ROLES, value=role, label=f"Role of {label}", allow_custom_value=True, visible=visible)
