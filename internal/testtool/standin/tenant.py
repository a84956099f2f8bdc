"""What one tenant of the stand-in holds, and what it does. Cloudify's own parser reads each upload and plans each deployment."""

import copy
import io
import tarfile
import tempfile
import threading
import uuid
import zipfile
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from ask_cloudify import RESOLVER
from dsl_parser import functions, parser, tasks

Item = dict[str, Any]
ENDS = ("terminated", "failed", "cancelled")
# For each workflow: the operations of an instance, each with its state meanwhile; and the state at the end.
LIFECYCLES = {
    "install": ([("create", "creating"), ("configure", "configuring"), ("start", "starting")], "started"),
    "uninstall": ([("stop", "stopping"), ("delete", "deleting")], "deleted"),
}


class RefusedError(Exception):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


class NotFoundError(RefusedError):
    status_code = 404  # the parser looks for this

    def __init__(self, kind: str, key: str) -> None:
        super().__init__(404, "not_found_error", f"Requested `{kind}` with ID `{key}` was not found")


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def parse_archive(archive: bytes, main_file: str) -> Item:
    with tempfile.TemporaryDirectory() as unpacked:
        if zipfile.is_zipfile(io.BytesIO(archive)):
            zipfile.ZipFile(io.BytesIO(archive)).extractall(unpacked)
        else:
            with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
                tar.extractall(unpacked, filter="data")
        (folder,) = Path(unpacked).iterdir()
        return parser.parse_from_path(str(folder / main_file), resolver=RESOLVER, validate_version=False)


class Tenant:
    """Workflows run no code. An operation fails if its script is named fail.sh, and waits to be cancelled or released if it is wait.sh."""

    def __init__(self) -> None:
        self.tables: dict[str, dict[str, Item]] = {
            kind: {} for kind in ("blueprints", "deployments", "executions", "node-instances", "secrets", "plugins", "events")
        }
        self.archives: dict[str, bytes] = {}
        self.plans: dict[str, Item] = {}  # of blueprints
        self.nodes: dict[str, dict[str, Item]] = {}  # of deployments
        self.released = threading.Event()

    def get(self, kind: str, key: str) -> Item:
        if key not in self.tables[kind]:
            raise NotFoundError(kind, key)
        return self.tables[kind][key]

    def find(self, kind: str, **fields: str) -> list[Item]:
        return [item for item in list(self.tables[kind].values()) if fields.items() <= item.items()]

    def add(self, kind: str, key: str, **fields: object) -> Item:
        if key in self.tables[kind]:
            raise RefusedError(409, "conflict_error", f"`{key}` already exists")
        return self.tables[kind].setdefault(key, {"id": key, "created_at": now(), **fields})

    def upload(self, key: str, main_file: str, archive: bytes, *, is_async: bool) -> Item:
        if self.tables["blueprints"].get(key, {}).get("state") == "invalid":
            del self.tables["blueprints"][key]
        blueprint = self.add("blueprints", key, state="parsing", error=None, main_file_name=main_file)
        self.archives[key] = archive
        parsing = threading.Thread(target=self.parse, args=[blueprint])
        parsing.start()
        if not is_async:
            parsing.join()
            if blueprint["error"]:
                raise RefusedError(400, "invalid_blueprint_error", blueprint["error"])
        return blueprint

    def parse(self, blueprint: Item) -> None:
        try:
            self.plans[blueprint["id"]] = parse_archive(self.archives[blueprint["id"]], blueprint["main_file_name"])
            blueprint["state"] = "uploaded"
        except Exception as error:
            blueprint.update(error=str(error), state="invalid")

    def create(self, key: str, blueprint: str, inputs: Item) -> Item:
        if self.get("blueprints", blueprint)["state"] != "uploaded":
            raise RefusedError(400, "deployment_creation_error", "the blueprint is not uploaded")
        deployment = self.add("deployments", key, blueprint_id=blueprint, inputs=inputs, outputs={}, capabilities={})
        creation = self.add_execution(deployment, "create_deployment_environment", {})
        deployment["create_execution"] = creation["id"]
        try:
            plan = tasks.prepare_deployment_plan(copy.deepcopy(self.plans[blueprint]), self.get_secret, inputs)
        except Exception as error:
            self.end(creation, "failed", f'Traceback (most recent call last):\n  File "create.py", line 1\n    plan()\n{error}')
            return deployment
        deployment.update({part: plan[part] for part in ("inputs", "outputs", "capabilities")})
        self.nodes[key] = {node["id"]: node for node in plan["nodes"]}
        for instance in plan["node_instances"]:
            fields = {"node_id": instance["node_id"], "deployment_id": key, "state": "uninitialized", "runtime_properties": {}}
            self.add("node-instances", instance["id"], **fields)
        self.end(creation, "terminated")
        return deployment

    def delete(self, key: str, *, force: bool) -> None:
        self.get("deployments", key)
        if not force and any(i["state"] not in ("uninitialized", "deleted") for i in self.find("node-instances", deployment_id=key)):
            raise RefusedError(400, "dependent_exists_error", f"Can't delete deployment {key} - There are live nodes for this deployment")
        for kind in ("executions", "node-instances"):
            for item in self.find(kind, deployment_id=key):
                del self.tables[kind][item["id"]]
        del self.tables["deployments"][key]

    def get_secret(self, key: str) -> SimpleNamespace:
        return SimpleNamespace(**self.get("secrets", key))

    def results(self, key: str, part: str) -> Item:
        deployment = self.get("deployments", key)
        storage = SimpleNamespace(
            get_secret=self.get_secret,
            secret_method=self.get_secret,
            get_input=deployment["inputs"].get,
            get_node=lambda node: self.nodes[key][node],
            get_node_instances=lambda node: self.find("node-instances", deployment_id=key, node_id=node),
        )
        values = {name: copy.deepcopy(definition["value"]) for name, definition in deployment[part].items()}
        return {"deployment_id": key, part: functions.evaluate_functions(values, {}, storage)}

    def add_execution(self, deployment: Item, workflow: str, parameters: Item) -> Item:
        fields = {"deployment_id": deployment["id"], "blueprint_id": deployment["blueprint_id"], "workflow_id": workflow}
        return self.add("executions", str(uuid.uuid4()), **fields, parameters=parameters, status="pending", error="")

    def execute(self, key: str, workflow: str, parameters: Item) -> Item:
        deployment = self.get("deployments", key)
        declared = self.plans[deployment["blueprint_id"]]["workflows"].get(workflow)
        if declared is None:
            raise RefusedError(400, "nonexistent_workflow_error", f"Workflow {workflow} does not exist in deployment {key}")
        if unknown := parameters.keys() - declared.get("parameters", {}).keys():
            raise RefusedError(400, "illegal_execution_parameters_error", f"Workflow {workflow} does not have the parameters {unknown}")
        if any(x["status"] not in ENDS for x in self.find("executions", deployment_id=key)):
            raise RefusedError(400, "existing_running_execution_error", "The following executions are currently running")
        execution = self.add_execution(deployment, workflow, parameters)
        threading.Thread(target=self.run, args=[execution], daemon=True).start()
        return execution

    def cancel(self, key: str) -> Item:
        execution = self.get("executions", key)
        if execution["status"] in ENDS:
            raise RefusedError(400, "illegal_action_error", f"Can't cancel execution {key} because it's in status {execution['status']}")
        execution["status"] = "cancelling"
        return execution

    def run(self, execution: Item) -> None:
        execution["status"] = "started"
        self.report(execution, "workflow_started", f"Starting '{execution['workflow_id']}' workflow execution")
        steps, final_state = LIFECYCLES.get(execution["workflow_id"], ([], None))
        for instance in self.find("node-instances", deployment_id=execution["deployment_id"]):
            for operation, state in steps:
                instance["state"] = state
                if not self.operate(execution, instance, "cloudify.interfaces.lifecycle." + operation):
                    return
            instance["state"] = final_state or instance["state"]
        self.end(execution, "terminated")

    def operate(self, execution: Item, instance: Item, operation: str) -> bool:
        """Tells whether the workflow goes on."""
        node = self.nodes[execution["deployment_id"]][instance["node_id"]]
        script = node["operations"][operation]["inputs"].get("script_path", "")
        place = {"node_instance_id": instance["id"], "node_name": instance["node_id"], "operation": operation}
        self.report(execution, "task_started", f"Task started {operation} of {instance['node_id']}", **place)
        while script.endswith("wait.sh") and execution["status"] != "cancelling" and not self.released.wait(0.02):
            pass
        if execution["status"] == "cancelling":
            self.end(execution, "cancelled")
        elif script.endswith("fail.sh"):
            self.report(execution, "task_failed", f"Task failed {operation}", error_causes=[{"message": "no space left"}], **place)
            self.end(execution, "failed", f"Workflow failed: Task failed {operation}")
        elif script:
            self.report(execution, None, f"Ran {script} on {instance['node_id']}", type="cloudify_log", level="info", **place)
        return execution["status"] not in ENDS

    def end(self, execution: Item, status: str, error: str = "") -> None:
        execution.update(error=error, ended_at=now(), status=status)
        word = "succeeded" if status == "terminated" else status
        self.report(execution, "workflow_" + word, f"'{execution['workflow_id']}' workflow execution {word}")

    def report(self, execution: Item, event_type: str | None, message: str, **more: object) -> None:
        fields = {"type": "cloudify_event", "event_type": event_type, "message": message, "timestamp": now(), "reported_timestamp": now()}
        self.add("events", str(uuid.uuid4()), **fields | more, execution_id=execution["id"], deployment_id=execution["deployment_id"])
