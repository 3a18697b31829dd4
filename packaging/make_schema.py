"""Write the JSON Schema of an edition, from the models that read one.

python packaging/make_schema.py
"""

import json
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(PROJECT))

from engine.formats.edition import Edition  # noqa: E402

if __name__ == "__main__":
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **Edition.model_json_schema()}
    target = Path(sys.argv[1]) if sys.argv[1:] else PROJECT / "docs" / "edition.schema.json"
    target.write_text(json.dumps(schema, indent=1) + "\n", encoding="utf-8")
