AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: The cold start's peers. They are built with SAM's default builder, and never deployed

Globals:
  Function:
    Runtime: python3.13
    Architectures: [x86_64]
    Handler: app.handler

Resources:
  Minimal:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: minimal
  Ptb:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ptb
