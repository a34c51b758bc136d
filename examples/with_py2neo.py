"""Read newsloom's graph with py2neo.

pip install py2neo
NEWSLOOM_WORKSPACE=newsloom-demo python examples/with_py2neo.py
"""

from py2neo import Graph

import newsloom

# The open workspace starts the managed server, and keeps it from stopping.
with newsloom.open() as workspace:
    address = workspace.graph.connection.address
    graph = Graph(address.uri, auth=(address.user, address.password), name=address.database)

    print(graph.nodes.match("Article").count(), "articles")
    for event in graph.nodes.match("Event").order_by("_.importance DESC").limit(3):
        print(f"\n{event['start']!s}  {event['title']}")
        reports = graph.match((None, event), "REPORTS")
        for report in sorted(reports, key=lambda report: report["rank"])[:3]:
            print("   ", report.start_node["title"])
