"""Makes the C API, the bindings' declarations, the field lists and the schemas from the C++ headers."""
