"""Opening a repository on the Hub, which is private unless the user says otherwise."""

from huggingface_hub import HfApi


def open_repository(hub: HfApi, repo_id: str, private: bool) -> str:
    """Create the repository if need be, and return its full id."""
    repo_id = hub.create_repo(repo_id, private=private, exist_ok=True).repo_id
    if private and not hub.repo_info(repo_id).private:
        raise ValueError(f"{repo_id} exists and is public. To push there, pass --public (private=False in Python).")
    return repo_id
