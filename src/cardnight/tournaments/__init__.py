"""Many tables as one event. A tournament is a pure function of its own log, and time is an argument."""
