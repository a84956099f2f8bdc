"""Takes a blueprint through its life with Cloudify's own client, and prints what that reads back, as JSON.

The arguments are the manager's URL, its CA file, the tenant, the user, the password, and a folder with main.yaml.
"""

import json
import shutil
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

from cloudify_rest_client import CloudifyClient
from cloudify_rest_client.exceptions import CloudifyClientError

url, ca_file, tenant, user, password, folder = sys.argv[1:]
address, source = urlsplit(url), Path(folder)
client = CloudifyClient(address.hostname, address.port, "https", cert=ca_file, username=user, password=password, tenant=tenant)

client.blueprints.upload(str(source / "main.yaml"), "gztar")
for form in ("zip", "tar", "bztar"):
    client.blueprints.publish_archive(shutil.make_archive(form, form, source.parent, source.name), form, "main.yaml", async_upload=True)
try:
    client.blueprints.upload(str(source / "main.yaml"), "gztar")
    refusal = None
except CloudifyClientError as error:
    refusal = error.error_code

client.secrets.create("from_python", "value")
client.deployments.create("gztar", "theirs", inputs={"port": 81})
execution = client.executions.start("theirs", "install")
while client.executions.get(execution.id).status not in execution.END_STATES:
    time.sleep(0.02)

ours = client.executions.list(deployment_id="shop", workflow_id="install")[0]
seen = {
    "refusal": refusal,
    "status": client.executions.get(execution.id).status,
    "our_status": ours.status,
    "our_first_event": client.events.list(execution_id=ours.id, include_logs=True, sort="@timestamp")[0]["message"],
    "our_url": client.deployments.outputs.get("shop")["outputs"]["url"],
    "our_states": ",".join(instance.state for instance in client.node_instances.list(deployment_id="shop")),
    "plugin": client.plugins.list()[0].package_name,
}
print(json.dumps(seen))
