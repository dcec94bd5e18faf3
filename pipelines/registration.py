"""Importing this registers the models and the pipeline with transformers."""

from transformers import AutoConfig, AutoModel, AutoProcessor
from transformers.pipelines import PIPELINE_REGISTRY

from ..configuration_counseling import ConSumConfig, PieceConfig
from ..modeling_consum import ConSumModel
from ..modeling_piece import PieceModel
from ..processing_counseling import CounselingProcessor
from ..shipped import checkpoint
from .counseling_pipeline import TASK, CounselingPipeline

for _config, _model in ((ConSumConfig, ConSumModel), (PieceConfig, PieceModel)):
    AutoConfig.register(_config.model_type, _config)
    AutoModel.register(_config, _model)
    AutoProcessor.register(_config, CounselingProcessor)
    _config.register_for_auto_class()
    _model.register_for_auto_class("AutoModel")
CounselingProcessor.register_for_auto_class()

PIPELINE_REGISTRY.register_pipeline(
    TASK, CounselingPipeline, pt_model=AutoModel, type="text", default={"model": (checkpoint(), "main")}
)
