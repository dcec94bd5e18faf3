"""As much of the Hub as a push and a load need, on loopback and in memory."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

COMMIT = "0" * 40
API = re.compile(r"/api/models/([^/]+/[^/]+)/?(\w*)(?:/[^/]+/?(.*))?")
FILE = re.compile(r"/([^/]+/[^/]+)/resolve/[^/]+/(.+)")


@dataclass
class Repository:
    private: bool
    files: dict = field(default_factory=dict)


class StandInHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repositories = {}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        path, hub = urlsplit(self.path).path, self.server
        if path == "/api/validate-yaml":
            return self.reply({})
        if path == "/api/repos/create":
            request = json.loads(body)
            name = f"{request['organization']}/{request['name']}"
            private = bool(request.get("private")) or request.get("visibility") == "private"
            hub.repositories.setdefault(name, Repository(private))
            return self.reply({"url": f"{hub.url}/{name}"})
        name, action, _ = API.fullmatch(path).groups()
        if action == "preupload":
            files = json.loads(body)["files"]
            return self.reply({"files": [file | {"uploadMode": "regular", "shouldIgnore": False} for file in files]})
        for line in map(json.loads, body.splitlines()):
            if line["key"] == "file":
                hub.repositories[name].files[line["value"]["path"]] = base64.b64decode(line["value"]["content"])
        return self.reply({"commitUrl": f"{hub.url}/{name}/commit/{COMMIT}", "commitOid": COMMIT})

    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        match = FILE.fullmatch(path) or API.fullmatch(path)
        if not match or match[1] not in self.server.repositories:
            return self.reply(None)
        repository = self.server.repositories[match[1]]
        files = repository.files
        if match.re is FILE:
            return self.reply(files.get(match[2]))
        if match[2] == "tree":
            names = [name for name in files if name.startswith(match[3])]
            return self.reply(
                [{"type": "file", "path": n, "size": len(files[n]), "oid": COMMIT} for n in names] or None
            )
        siblings = [{"rfilename": name} for name in files]
        return self.reply({"id": match[1], "sha": COMMIT, "private": repository.private, "siblings": siblings})

    do_HEAD = do_GET

    def reply(self, content):
        body = content if isinstance(content, bytes) else json.dumps(content or {}).encode()
        self.send_response(404 if content is None else 200)
        if content is None:
            self.send_header("X-Error-Code", "EntryNotFound")
        self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
        self.send_header("X-Repo-Commit", COMMIT)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, *_):
        pass
