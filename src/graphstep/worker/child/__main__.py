"""Start as a worker, or as the template that workers are forked from."""

import sys

from graphstep.worker.child import birth

if sys.platform == "win32":
    birth.work(0, 1)
elif sys.argv[1] == "template":
    birth.serve_as_template()
else:
    birth.keep(0, 1, int(sys.argv[1]))
