# Given to cloudflared in place of the host's own settings, which could send visitors to another program.
# It logs an error for a file that sets nothing.
loglevel: info
