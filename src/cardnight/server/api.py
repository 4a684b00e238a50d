"""The HTTP API. An error is an `Error` message with a 4xx or 5xx status.

POST api/tables          NewTable -> Created
GET  api/tables/CODE     Preview; 404 `unknown-table`
GET  api/server          ServerInfo
The page is served at the root and at t/CODE. A code has six characters, and is forgiving to type.
"""
