name: testchat
version: 1.0.0
description: A messaging platform that tests post to over HTTP
kind: platform
