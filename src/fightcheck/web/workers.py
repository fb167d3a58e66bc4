"""Answers calls in worker processes, which unlike threads can be stopped in the middle."""

from collections.abc import Awaitable, Callable
from functools import cached_property

from anyio import BrokenWorkerProcess, CapacityLimiter, create_task_group, sleep, to_process

from fightcheck.web import calls

LARGE_BODY_BYTES = 256 * 1024
"""Larger requests queue apart, so that they do not hold up the others."""

_GRACE_SECONDS = 1
"""A call that is nearly done may finish, which costs less than starting another worker."""


class Workers:
    # Before anyio 4.2, a limiter can be made only inside the event loop.
    @cached_property
    def _small(self) -> CapacityLimiter:
        return CapacityLimiter(3)

    @cached_property
    def _large(self) -> CapacityLimiter:
        return CapacityLimiter(2)

    async def answer(
        self, name: str, body: bytes, client_leaves: Callable[[], Awaitable[object]]
    ) -> calls.Answer | None:
        """None if the worker was lost, or was killed because the client had left."""
        answer = None
        async with create_task_group() as tasks:

            async def stop_with_the_client() -> None:
                await client_leaves()
                await sleep(_GRACE_SECONDS)
                tasks.cancel_scope.cancel()

            tasks.start_soon(stop_with_the_client)
            answer = await self._work(name, body)
            tasks.cancel_scope.cancel()
        return answer

    async def _work(self, name: str, body: bytes) -> calls.Answer | None:
        queue = self._large if len(body) > LARGE_BODY_BYTES else self._small
        try:
            return await to_process.run_sync(
                calls.answer, name, body, cancellable=True, limiter=queue
            )
        except (BrokenWorkerProcess, KeyboardInterrupt):  # A terminal's Ctrl+C reaches workers too.
            return None
