import json
import os


def run(event: dict, context: object) -> dict:
    """Answer with the place and size of a picture's thumbnail."""
    picture = json.loads(event["body"])
    width, height = picture["width"], picture["height"]
    scale = min(1, int(os.environ["LONGEST_SIDE"]) / max(width, height))
    thumbnail = {
        "url": f"s3://{os.environ['BUCKET']}/{picture['name']}",
        "width": round(width * scale),
        "height": round(height * scale),
    }
    return {"statusCode": 200, "body": json.dumps(thumbnail)}
