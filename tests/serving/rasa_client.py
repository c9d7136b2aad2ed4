"""Run by Rasa's own Python: prints what its client gets from a server, and from its own NLG."""

import asyncio
import json
import sys

from rasa.core.actions.action import ActionBotResponse
from rasa.core.channels.channel import CollectingOutputChannel
from rasa.core.nlg import NaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig


async def dialogue(endpoint, domain, responses):
    nlg = NaturalLanguageGenerator.create(endpoint, domain)
    slots = {"restaurant": "Orso", "cuisine": "Thai", "area": "Soho", "regular": True}
    events = [SlotSet(name, value) for name, value in slots.items()]
    tracker = DialogueStateTracker.from_events("guest", events, domain.slots)
    messages = []
    for name in responses:
        (event,) = await ActionBotResponse(name).run(
            CollectingOutputChannel(), nlg, tracker, domain
        )
        tracker.update(event)
        messages.append({"text": event.text, **event.data})
    return messages


url, domain_file, *names = sys.argv[1:]
loaded = Domain.load(domain_file)
print(
    json.dumps([asyncio.run(dialogue(end, loaded, names)) for end in (EndpointConfig(url), None)])
)
