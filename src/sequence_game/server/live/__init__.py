"""Tables while they are in use: in memory, listened to, and acting by themselves."""
