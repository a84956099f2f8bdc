"""Serves the routes of a Cloudify Manager on loopback, until standard input ends. It prints its port.

Each tenant comes into being when it is first named. Pages of lists are short, so that clients must page.
"""

import base64
import email
import json
import re
import sys
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit

from ask_cloudify import RESOLVER
from tenant import Item, NotFoundError, RefusedError, Tenant

USER, PASSWORD, TOKEN = sys.argv[1:]
LONGEST_PAGE = 4
Query = dict[str, list[str]]
Answer = tuple[int, Item | bytes]


def new_tenant() -> Tenant:
    tenant = Tenant()
    for name, version in [("cloudify-fabric-plugin", "2.0.9"), ("cloudify-fabric-plugin", "2.0.27"), ("cloudify-docker-plugin", "2.0.16")]:
        tenant.add("plugins", f"id-of-{name}-{version}", package_name=name, package_version=version)
    return tenant


TENANTS: defaultdict[str, Tenant] = defaultdict(new_tenant)


def projected(item: Item, query: Query) -> Item:
    names = ",".join(query.get("_include", item)).split(",")
    if unknown := set(names) - item.keys():
        raise RefusedError(400, "no_such_include_field_error", f"Illegal include fields: {unknown}")
    return {name: item[name] for name in names}


def page(items: list[Item], query: Query) -> Item:
    filters = {field: values for field, values in query.items() if not field.startswith("_")}
    items = [item for item in items if all(item.get(field) in values for field, values in filters.items())]
    offset, size = int(query.get("_offset", ["0"])[0]), min(int(query.get("_size", ["1000"])[0]), LONGEST_PAGE)
    shown = [projected(item, query) for item in items[offset : offset + size]]
    return {"items": shown, "metadata": {"pagination": {"offset": offset, "size": size, "total": len(items)}}}


def read(tenant: Tenant, path: list[str], query: Query) -> Item | bytes:
    match path:
        case ["version"]:
            return {"version": "7.0.5", "edition": "community"}
        case [kind] if kind in tenant.tables:
            return page(tenant.find(kind), query)
        case [kind, key] if kind in tenant.tables:
            return projected(tenant.get(kind, key), query)
        case ["blueprints", key, "archive"]:
            return tenant.archives[tenant.get("blueprints", key)["id"]]
        case ["deployments", key, "outputs" | "capabilities" as part]:
            return tenant.results(key, part)
        case ["plugins", key, "yaml"]:
            return RESOLVER.plugins[tenant.get("plugins", key)["package_name"]].read_bytes()
    raise NotFoundError("route", "/".join(path))


def upload(tenant: Tenant, key: str, content_type: str, body: bytes) -> Item:
    if not re.fullmatch(r"[A-Za-z][\w.-]{0,255}", key, re.ASCII):
        raise RefusedError(400, "bad_parameters_error", "The `blueprint_id` argument contains illegal characters")
    form = email.message_from_bytes(f"Content-Type: {content_type}\r\n\r\n".encode() + body)
    parts = {part.get_param("name", header="content-disposition"): part.get_payload(decode=True) for part in form.get_payload()}
    params = json.loads(parts["params"])
    main_file = unquote(params.get("application_file_name") or "blueprint.yaml")
    return tenant.upload(key, main_file, parts["blueprint_archive"], is_async=bool(params.get("async_upload")))


def change(tenant: Tenant, method: str, path: list[str], query: Query, body: Item) -> Answer:
    match method, *path:
        case "PUT", "deployments", key:
            return 201, tenant.create(key, body["blueprint_id"], body.get("inputs") or {})
        case "DELETE", "deployments", key:
            tenant.delete(key, force=query.get("force", [""])[0].lower() == "true")
            return 204, b""
        case "POST", "executions":
            return 201, tenant.execute(body["deployment_id"], body["workflow_id"], body.get("parameters") or {})
        case "POST", "executions", key if body["action"] in ("cancel", "force-cancel", "kill"):
            return 200, tenant.cancel(key)
        case "PUT", "secrets", key:
            if body.get("update_if_exists"):
                tenant.tables["secrets"].pop(key, None)
            secret = tenant.add("secrets", key, value=body["value"])
            secret["key"] = key
            return 200, secret
        case "DELETE", "secrets", key:
            del tenant.tables["secrets"][tenant.get("secrets", key)["id"]]
            return 204, b""
        case "POST", "release":  # for tests: lets wait.sh end
            tenant.released.set()
            return 204, b""
    raise NotFoundError("route", "/".join(path))


class Handler(BaseHTTPRequestHandler):
    def route(self, body: bytes) -> Answer:
        basic = "Basic " + base64.b64encode(f"{USER}:{PASSWORD}".encode()).decode()
        if self.headers["Authorization"] != basic and self.headers["Authentication-Token"] != TOKEN:
            raise RefusedError(401, "unauthorized_error", "User unauthorized")
        if not self.headers["Tenant"]:
            raise RefusedError(403, "forbidden_error", "a Tenant name was not provided")
        tenant, address = TENANTS[self.headers["Tenant"]], urlsplit(self.path)
        path, query = [unquote(part) for part in address.path.removeprefix("/api/v3.1/").split("/")], parse_qs(address.query)
        if self.command == "GET":
            return 200, read(tenant, path, query)
        if self.command == "PUT" and path[0] == "blueprints":
            return 201, upload(tenant, path[1], self.headers["Content-Type"], body)
        return change(tenant, self.command, path, query, json.loads(body or "{}"))

    def answer(self) -> None:
        try:
            status, answer = self.route(self.rfile.read(int(self.headers["Content-Length"] or 0)))
        except RefusedError as refusal:
            status, answer = refusal.status, {"message": str(refusal), "error_code": refusal.code, "server_traceback": None}
        body = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/octet-stream" if isinstance(answer, bytes) else "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_PUT = do_POST = do_DELETE = answer

    def log_message(self, *_: object) -> None:
        pass


if __name__ == "__main__":
    ThreadingHTTPServer.request_queue_size = 128
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(server.server_port, flush=True)
    sys.stdin.read()
