"""Runs nostr-sdk's relay on the loopback address, once for each policy that public relays are known to have.

    policies.py CERTIFICATE KEY FOLDER

It prints each relay's address by its name, as one line of JSON, and runs until its standard input closes.
Limits go by the times on the events, so that a simulated game meets them as a real one would.
"""

import asyncio
import json
import ssl
import sys
import time

import nostr_sdk as sdk
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

# The library puts "blocked: " before whatever a policy says, so the proxy takes that off again.
MARK = "verbatim "


class Strfry(sdk.WritePolicy):
    """No limit, but nothing from more than 15 minutes ahead. The others add to this."""

    now = 0

    async def admit_event(self, event, socket_addr):
        created_at = event.created_at().as_secs()
        if created_at > time.time() + 900:
            refusal = "invalid: created_at too late"
        else:
            self.now = max(self.now, created_at)
            refusal = await self.refusal(event.author().to_hex())
        return sdk.WritePolicyResult.REJECT(MARK + refusal) if refusal else sdk.WritePolicyResult.ACCEPT()

    async def refusal(self, author):
        return None


class Bucket(Strfry):
    """A burst, and then a steady rate, for the one address."""

    def __init__(self, burst, per_minute):
        self.burst = burst
        self.per_minute = per_minute
        self.tokens = burst
        self.filled_at = 0

    async def refusal(self, author):
        self.tokens = min(self.burst, self.tokens + (self.now - self.filled_at) * self.per_minute / 60)
        self.filled_at = self.now
        if self.tokens < 1:
            return "rate-limited: slow down"
        self.tokens -= 1
        return None


class Noteguard(Bucket):
    """Six a minute. Its threshold for a ban is not public, so here the third violation in a minute earns one."""

    def __init__(self):
        super().__init__(6, 6)
        self.violations = []
        self.is_banned = False

    async def refusal(self, author):
        refusal = await super().refusal(author)
        if refusal:
            self.violations = [at for at in self.violations if at > self.now - 60] + [self.now]
            self.is_banned |= len(self.violations) >= 3
        return "blocked: banned for too many violations" if self.is_banned else refusal


class Nostream(Strfry):
    """24 a minute for each key."""

    def __init__(self):
        self.taken = []

    async def refusal(self, author):
        self.taken = [(key, at) for key, at in self.taken if at > self.now - 60] + [(author, self.now)]
        return "rate-limited: slow down" if sum(key == author for key, _ in self.taken) > 24 else None


class WebOfTrust(Strfry):
    """It takes a stranger's first few events."""

    count = 0

    async def refusal(self, author):
        self.count += 1
        return "blocked: not in the web of trust" if self.count > 8 else None


class Forgetful(Strfry):
    """It drops all that it holds, after ten events and not three days."""

    count = 0

    def __init__(self, database):
        self.database = database

    async def refusal(self, author):
        self.count += 1
        if self.count % 10 == 0:
            await self.database.wipe()
        return None


async def carry(source, target):
    try:
        async for text in source:
            await target.send(text.replace("blocked: " + MARK, ""))
    except ConnectionClosed:
        pass
    await target.close()


async def start(builder, tls=None):
    """Starts a relay behind a proxy that turns away a client with no name. Returns its address, and what keeps it up."""
    relay = builder.addr("127.0.0.1").rate_limit(sdk.RateLimit(max_reqs=20, notes_per_minute=1_000_000)).build()
    await relay.run()
    inner = str(await relay.url())

    async def handle(client):
        if client.request.headers.get("User-Agent", "").startswith("QBF/"):
            async with connect(inner, proxy=None, ping_interval=None, open_timeout=None) as server:
                await asyncio.gather(carry(client, server), carry(server, client))

    proxy = await serve(handle, "127.0.0.1", 0, ssl=tls, ping_interval=55, ping_timeout=None, open_timeout=None)
    return f"{'wss' if tls else 'ws'}://127.0.0.1:{proxy.sockets[0].getsockname()[1]}", (relay, proxy)


async def main(certificate, key, folder):
    sdk.uniffi_set_event_loop(asyncio.get_running_loop())
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    database = await sdk.NostrLmdb.open(folder)

    def under(policy):
        return sdk.LocalRelayBuilder().write_policy(policy)

    for_writers = sdk.LocalRelayBuilderNip42(mode=sdk.LocalRelayBuilderNip42Mode.WRITE)
    relays = {
        "good": await start(under(Strfry())),
        "strfry": await start(under(Strfry())),
        "noteguard": await start(under(Noteguard())),
        "khatru": await start(under(Bucket(10, 2 / 3))),
        "nostream": await start(under(Nostream())),
        "web-of-trust": await start(under(WebOfTrust())),
        "forgetful": await start(under(Forgetful(database)).database(database)),
        "proof-of-work": await start(under(Strfry()).min_pow(28)),
        "auth": await start(under(Strfry()).nip42(for_writers)),
        "wss": await start(under(Strfry()), tls),
        "crowded": await start(under(Noteguard())),
    }
    print(json.dumps({name: url for name, (url, _) in relays.items()}), flush=True)
    await asyncio.to_thread(sys.stdin.read)


asyncio.run(main(*sys.argv[1:]))
