"""Renew cypher/server/jars.tsv, the jars of the managed server and their checksums. Needs Maven.

Change the versions below, then run `python scripts/lock_jars.py`.
"""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

SERVER = ["org.neo4j:neo4j:5.26.30", "org.neo4j.client:neo4j-browser:5.24.0"]
GDS = [
    f"org.neo4j.gds:{name}:2.13.9"
    for name in ("proc", "proc-sysinfo", "opengds-extension", "open-model-catalog", "open-write-services")
]
LOCK_FILE = Path(__file__).parents[1] / "cypher" / "server" / "jars.tsv"

POM = """<project><modelVersion>4.0.0</modelVersion>
<groupId>newsloom</groupId><artifactId>jars</artifactId><version>1</version>
<dependencies>{}</dependencies></project>"""
DEPENDENCY = "<dependency><groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version></dependency>"


def resolve(coordinates: list[str]) -> dict[str, str]:
    """Map each runtime jar, named without its version, to its line of the lock file."""
    with tempfile.TemporaryDirectory() as folder:
        dependencies = "".join(DEPENDENCY.format(*each.split(":")) for each in coordinates)
        Path(folder, "pom.xml").write_text(POM.format(dependencies), encoding="utf-8")
        options = ["-DincludeScope=runtime", "-Dmdep.useRepositoryLayout=true", "-DoutputDirectory=jars"]
        goal = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies"
        maven = shutil.which("mvn") or "mvn"
        subprocess.run([maven, "--quiet", "--strict-checksums", goal, *options], cwd=folder, check=True)
        root = Path(folder, "jars")
        return dict(describe(jar, jar.relative_to(root).as_posix()) for jar in root.rglob("*.jar"))


def describe(jar: Path, path: str) -> tuple[str, str]:
    content = jar.read_bytes()
    unversioned = path.replace(jar.parent.name, "")
    return unversioned, f"{path}\t{len(content)}\t{hashlib.sha256(content).hexdigest()}\n"


def main() -> None:
    # Resolved apart, so that the server keeps its own version of a library that GDS uses too.
    jars = resolve(GDS) | resolve(SERVER)
    LOCK_FILE.write_text("".join(sorted(jars.values())), encoding="utf-8", newline="\n")
    print(f"Wrote {len(jars)} jars to {LOCK_FILE}")


if __name__ == "__main__":
    main()
