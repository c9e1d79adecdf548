"""Meter a taxi ride."""

from dataclasses import dataclass

from langgraph.graph import START, StateGraph


@dataclass
class Ride:
    km: int
    fare: float = 0.0
    bill: str = ""


class Taxi:
    per_km = 1.5

    def meter(self, ride: Ride) -> None:
        ride.fare = ride.km * self.per_km

    def charge(self, ride: Ride):
        return {"bill": f"{ride.fare:.2f}"}


taxi = Taxi()
builder = StateGraph(Ride)
builder.add_sequence([("meter", taxi.meter), ("charge", taxi.charge)])
builder.add_edge(START, "meter")
graph = builder.compile()
