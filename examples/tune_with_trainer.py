"""Tune a writer with plain `Trainer`: python tune_with_trainer.py MODEL SESSIONS OUTPUT

MODEL is "consum", "piece" or a folder. A thin checkpoint tunes its adapters, and a full export its whole writer.
SESSIONS is a JSONL or CSV file with summaries, such as sessions.jsonl.
"""

import sys
from functools import partial

from transformers import AutoModel, AutoProcessor, Trainer, TrainingArguments

import counselsum
from counselsum.datasets_scripts import load_dataset
from counselsum.training.writer_examples import collate, tag_rows, writer_examples

name, sessions, output = sys.argv[1:]
model = AutoModel.from_pretrained(counselsum.checkpoint(name))
processor = AutoProcessor.from_pretrained(counselsum.checkpoint(name))
examples = writer_examples(model, processor, tag_rows(model, processor, load_dataset("custom", sessions)["train"]))

# The loss is the writer's alone, so the tagger, the screen and the verifier get no gradient and stay as they are.
arguments = TrainingArguments(
    output, learning_rate=1e-4, save_strategy="no", remove_unused_columns=False, dataloader_pin_memory=False
)
Trainer(model, arguments, partial(collate, model, processor), examples).train()

model.config.trained_on = [*getattr(model.config, "trained_on", ()), "custom"]  # for the card
counselsum.CounselingPipeline(model=model, processor=processor).save_pretrained(output, thin=model.config.thin)
