# Python imports this module as `sitecustomize`, after it has applied the .pth files of editable installs. It replaces
# the user's checkout with the worktree in the import paths, and then runs the `sitecustomize` that it shadows.
import os
import sys


def redirect_path(path):
    checkout, worktree = os.environ.get("MUSTER_CHECKOUT"), os.environ.get("MUSTER_WORKTREE")
    real_path = os.path.realpath(path) + "/"
    if not checkout or not worktree or not real_path.startswith(checkout + "/"):
        return path
    # The interpreter's own libraries stay, even if its virtualenv is in the checkout.
    if real_path.startswith((worktree + "/", os.path.realpath(sys.prefix) + "/lib")):
        return path
    return worktree + real_path[len(checkout) : -1]


own_directory = os.path.dirname(__file__)
sys.path[:] = [redirect_path(path) for path in sys.path if path != own_directory]
for name, module in list(sys.modules.items()):
    # setuptools maps each package of a flat layout to its directory.
    if name.startswith("__editable__") and hasattr(module, "MAPPING"):
        module.MAPPING.update({package: redirect_path(path) for package, path in module.MAPPING.items()})

own_module = sys.modules.pop("sitecustomize")
try:
    import sitecustomize  # noqa: F401
except ImportError:
    sys.modules["sitecustomize"] = own_module
