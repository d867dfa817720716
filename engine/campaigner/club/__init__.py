"""The umpire's evening: the tray, the digest for the club's chat, and orders pasted from that chat."""
