# docs/ as a searchable site, beside the game. It asks for nothing from other hosts.
site_name: Gomoku
docs_dir: ../../docs
site_dir: ../../target/site/docs
strict: true
theme:
  name: readthedocs
  highlightjs: false
validation:
  anchors: warn
