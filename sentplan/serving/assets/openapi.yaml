openapi: 3.1.0
info:
  title: sentplan
  summary: Facts in, sentences out.
paths:
  /say:
    post:
      operationId: say
      summary: Say one meaning.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [meaning]
              additionalProperties: false
              properties:
                meaning: {$ref: "#/components/schemas/Meaning"}
                lang: {$ref: "#/components/schemas/Lang"}
                seed: {$ref: "#/components/schemas/Seed"}
                forms: {$ref: "#/components/schemas/Forms"}
      responses:
        "200":
          description: The text, with the spans of its facts.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Utterance"}
        4XX: {$ref: "#/components/responses/Refusal"}
  /batch:
    post:
      operationId: batch
      summary: Say many meanings. One that cannot be said has an error in its place.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [meanings]
              additionalProperties: false
              properties:
                meanings: {type: array, maxItems: 1000, items: {$ref: "#/components/schemas/Meaning"}}
                lang: {$ref: "#/components/schemas/Lang"}
                seed: {$ref: "#/components/schemas/Seed"}
                forms: {$ref: "#/components/schemas/Forms"}
      responses:
        "200":
          description: One result for each meaning, in order.
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items:
                      oneOf:
                        - $ref: "#/components/schemas/Utterance"
                        - $ref: "#/components/schemas/Error"
        4XX: {$ref: "#/components/responses/Refusal"}
  /alternatives:
    post:
      operationId: alternatives
      summary: Distinct wordings of one meaning, best first, each with its plan.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [meaning]
              additionalProperties: false
              properties:
                meaning: {$ref: "#/components/schemas/Meaning"}
                lang: {$ref: "#/components/schemas/Lang"}
                n: {type: integer, minimum: 1, maximum: 50, default: 5}
      responses:
        "200":
          description: Utterances that also have `facts`, `plan` and `explanation`.
          content:
            application/json:
              schema:
                type: object
                properties:
                  alternatives: {type: array, items: {$ref: "#/components/schemas/Utterance"}}
        4XX: {$ref: "#/components/responses/Refusal"}
  /nlg:
    post:
      operationId: rasa
      summary: Rasa's NLG protocol.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [response]
              properties:
                response: {type: string}
                arguments: {type: object}
                tracker: {type: object}
                channel: {type: object}
      responses:
        "200":
          description: A Rasa response, with the buttons and image that the domain gives it.
          content:
            application/json:
              schema: {type: object, properties: {text: {type: string}}}
        4XX: {$ref: "#/components/responses/Refusal"}
  /health:
    get:
      operationId: health
      summary: Whether the server is up, with its version and languages.
      responses:
        "200": {description: The server is up.}
components:
  responses:
    Refusal:
      description: >-
        400: not a JSON object. 404: an unknown Rasa response. 413: past a limit.
        422: a meaning or option that cannot be used.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Error"}
  schemas:
    Meaning:
      description: A dialogue act, a record, a list of records or a list of triples.
      type: [string, object, array]
      examples: ["inform(name=Babbo, food_quality=5)", {name: Orso, food: Thai}]
    Lang: {type: string, description: One of the languages that /health lists.}
    Seed: {type: integer, description: Picks another good wording.}
    Forms:
      type: array
      description: Further forms of the text to return.
      items: {enum: [spoken, ssml, html]}
    Utterance:
      type: object
      required: [text, spans]
      properties:
        text: {type: string}
        spoken: {type: string}
        ssml: {type: string}
        html: {type: string}
        spans:
          type: array
          items:
            type: object
            required: [fact, start, end]
            properties:
              fact:
                type: object
                properties: {subject: {}, relation: {type: string}, value: {}}
              start: {type: integer, description: Counted in Unicode code points.}
              end: {type: integer}
    Error:
      type: object
      required: [error]
      properties:
        error: {type: string}
