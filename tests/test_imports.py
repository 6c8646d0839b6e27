"""import-linter orders the packages. This holds the modules within them to one direction too."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_one_that_imports_it_even_inside_a_function():
    graph = grimp.build_graph(
        "timecapsule", "timecapsule_cli", exclude_type_checking_imports=True, cache_dir=None
    )
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    in_order = list(TopologicalSorter(imports).static_order())  # Its error names any cycle.
    assert in_order.index("timecapsule.chat.turn") < in_order.index("timecapsule.chat.webhook")
