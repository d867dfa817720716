name: Orders
description: Send orders without a fork. The order desk on the campaign's site writes them for you.
title: "Orders: "
body:
  - type: textarea
    id: orders
    attributes:
      label: Orders
      description: Paste your orders. A comment will say what they do, or what to fix.
      placeholder: |
        order: announce
        text: Good luck to all.
      render: yaml
    validations:
      required: true
