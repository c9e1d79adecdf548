import asyncio

from langgraph.func import entrypoint, task


@task
async def count_words(text: str) -> int:
    return len(text.split())


@task
async def describe(counts: list[int]) -> str:
    return f"{sum(counts)} words"


@entrypoint()
async def graph(inputs: dict) -> str:
    return await describe(await asyncio.gather(*(count_words(t) for t in inputs["texts"])))
