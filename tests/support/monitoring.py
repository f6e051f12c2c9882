"""Reading metrics and logs as their collectors do."""

import json

from prometheus_client.parser import text_string_to_metric_families


def samples(service):
    reply = service.get("/metrics")
    assert reply.status == 200
    families = text_string_to_metric_families(reply.data.decode())
    return [sample for family in families for sample in family.samples]


def values(service, name, *labels):
    """A metric's values by these labels, apart from those of reading it."""
    return {
        tuple(sample.labels[label] for label in labels): sample.value
        for sample in samples(service)
        if sample.name == name and sample.labels.get("route") != "/metrics"
    }


def requests_counted(service):
    return values(service, "cardref_requests_total", "route", "status")


def violations_counted(service):
    return values(service, "cardref_violations_total", "game", "code")


def entries(log):
    """Every line must be JSON, but for the two in which `serve` gives its addresses."""
    lines = log.split("\n")[:-1]
    announcement = ("Cardref is listening on ", "Try it out at ", "Check sheets, ")
    return [json.loads(line) for line in lines if not line.startswith(announcement)]
