from datetime import UTC, datetime, timedelta

import msgspec
from bursts.news import add, routine, story
from support import cypher

from newsloom.alerts import send_alerts


def test_an_alert_follows_a_name_into_other_languages(open_empty):
    lately = datetime.now(UTC).replace(minute=0) - timedelta(hours=1)
    with open_empty('[topics]\ncity = { entities = ["里斯本"] }\n[alerts]\nthreshold = 1000') as workspace:
        add(workspace, routine(lately) + story("quake", lately, range(8)))
        cypher(
            workspace,
            "MATCH (city:Entity {name: 'Lisbon'}) "
            "CREATE (city)<-[:TRANSLATES]-(:Entity {name: '里斯本'})"
            "<-[:SAME_AS]-(:Entity {name: '里斯本城区'})",
        )
        quiet = workspace.settings
        for watched, expected in [
            ({"entities": ("北京",), "terms": ("北京",)}, 0),
            ({"entities": ("里斯本城區",)}, 1),
            ({"terms": ("里斯本",)}, 1),
            ({"topics": ("city",)}, 1),
        ]:
            alerts = msgspec.structs.replace(quiet.alerts, **watched)
            workspace.settings = msgspec.structs.replace(quiet, alerts=alerts)
            assert send_alerts(workspace) == expected, watched
            cypher(workspace, "MATCH (alert:Alert) DELETE alert")
