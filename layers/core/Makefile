# `sam build` runs this. SAM's own Python builder ships no bytecode, and Lambda cannot keep any,
# so every cold start would compile the SDK again.

# SAM runs this in a copy of the folder, but names the original file.
VERSION := $(shell "$$(dirname "$(strip $(MAKEFILE_LIST))")/../../scripts/lambda-python")
IS_USABLE := import sys, pip; sys.exit("%d.%d" % sys.version_info[:2] != "$(VERSION)")
LAMBDA_PYTHON := $(shell for p in python$(VERSION) python3 python; do $$p -c '$(IS_USABLE)' 2>/dev/null && echo $$p && break; done)
TARGET = $(ARTIFACTS_DIR)/python
BUILD_TOOLS = $(ARTIFACTS_DIR)/build-tools

# Lambda's Linux, whatever this machine is.
PLATFORMS := manylinux_2_34 manylinux_2_28 manylinux_2_17 manylinux2014
# The only AWS services that the functions call. The models of the others are half the layer.
SERVICES := dynamodb events geo-places geo-routes s3 ssm
# Running a model takes none of these, nor onnxruntime's library for C programs.
UNUSED := $(addprefix onnxruntime/,backend datasets quantization tools transformers) \
	$(addprefix numpy/,_core/include _core/lib _pyinstaller distutils f2py testing)

.PHONY: build-CoreLayer
build-CoreLayer:
	$(if $(VERSION),,$(error The runtime cannot be read from template.yaml. Build in a whole clone, without --use-container))
	$(if $(LAMBDA_PYTHON),,$(error Building the layer needs Python $(VERSION) with pip, on PATH as python$(VERSION) or python3))
	$(if $(ARTIFACTS_DIR),,$(error Build the layer with `sam build`))
	$(LAMBDA_PYTHON) -m pip install --quiet --disable-pip-version-check --no-compile --no-deps --only-binary :all: \
		$(PLATFORMS:%=--platform %_x86_64) --target "$(TARGET)" --requirement requirements.txt
	$(LAMBDA_PYTHON) -B -m timecapsule.embedding.files
	cp -R timecapsule "$(TARGET)/"
	$(LAMBDA_PYTHON) -m pip install --quiet --disable-pip-version-check --no-compile --target "$(BUILD_TOOLS)" babel==2.19.0
	PYTHONPATH="$(BUILD_TOOLS)" $(LAMBDA_PYTHON) -P "$(TARGET)/timecapsule/messages/catalogues.py"
	rm -rf "$(BUILD_TOOLS)" "$(TARGET)/timecapsule/messages/locales/messages.pot"
	rm -rf "$(TARGET)/bin" "$(TARGET)/boto3/data" "$(TARGET)/boto3/examples"
	rm -rf "$(TARGET)/icalendar/tests" "$(TARGET)/recurring_ical_events/test"
	cd "$(TARGET)" && rm -rf $(UNUSED) onnxruntime/capi/libonnxruntime.so.*
	find "$(TARGET)/numpy" \( -name tests -o -name '*.pyi' \) -prune -exec rm -rf {} +
	find "$(TARGET)/botocore/data" -mindepth 1 -maxdepth 1 -type d $(SERVICES:%=! -name %) -exec rm -rf {} +
	$(LAMBDA_PYTHON) -B trim_sdk.py "$(TARGET)/botocore/data" $(SERVICES)
	find "$(TARGET)" -name __pycache__ -prune -exec rm -rf {} +
	$(LAMBDA_PYTHON) -m compileall -q --invalidation-mode unchecked-hash -s "$(ARTIFACTS_DIR)" -p /opt "$(TARGET)"
